use crate::{Dictionary, Result, Tensor};

/// Whole dictionaries.
impl Dictionary {
    /// A dictionary of the tensors themselves, not of copies.
    ///
    /// ```
    /// use wick::{Dictionary, Tensor};
    ///
    /// let path = std::env::temp_dir().join(format!("wick-{}.safetensors", std::process::id()));
    /// Dictionary::from_entries([("scale", Tensor::ones(&[3], None, None)?)])?.save(&path)?;
    /// assert_eq!(Dictionary::load(&path, None)?.get("scale")?.shape(), [3]);
    /// # std::fs::remove_file(path).unwrap();
    /// # Ok::<(), wick::Error>(())
    /// ```
    pub fn from_entries(entries: impl IntoIterator<Item = (impl AsRef<str>, Tensor)>) -> Result<Self> {
        let result = Self::new()?;
        entries.into_iter().try_for_each(|(name, tensor)| result.put(name.as_ref(), &tensor))?;
        Ok(result)
    }

    /// Each tensor with its name, in order.
    pub fn entries(&self) -> Result<Vec<(String, Tensor)>> {
        let entry = |name: String| self.get(&name).map(|tensor| (name, tensor));
        (0..self.count()?).map(|index| entry(self.name(index)?)).collect()
    }

    /// Each key of the metadata with its value, in order.
    pub fn metadata(&self) -> Result<Vec<(String, String)>> {
        (0..self.text_count()?).map(|index| self.text(index)).collect()
    }
}

package wick

// Names lists the tensors' names in the order of insertion.
func (d *Dictionary) Names() ([]string, error) {
	count, err := d.Count()
	if err != nil {
		return nil, err
	}
	names := make([]string, count)
	for i := range names {
		if names[i], err = d.Name(i); err != nil {
			return nil, err
		}
	}
	return names, nil
}

// Metadata gives all entries of the text metadata.
func (d *Dictionary) Metadata() (map[string]string, error) {
	count, err := d.TextCount()
	if err != nil {
		return nil, err
	}
	metadata := make(map[string]string, count)
	for i := range count {
		key, value, err := d.Text(i)
		if err != nil {
			return nil, err
		}
		metadata[key] = value
	}
	return metadata, nil
}

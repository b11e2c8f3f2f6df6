using static TorchSharp.torch.distributions;

namespace Oracle.Scenarios;

/// <summary>Every class in torch.distributions but MultivariateNormal, which needs a matrix decomposition.</summary>
internal static class DistributionScenarios
{
    private const int Draws = 1000;

    public static IEnumerable<Record> All =>
    [
        Of("bernoulli", (p, _) => Bernoulli(p)),
        Of("beta", (p, a) => Beta(a, p)),
        Of("binomial", (p, a) => Binomial((a.detach() * 20).floor(), p)),
        Of("categorical", (_, a) => Categorical(logits: a)),
        Of("cauchy", (p, a) => Cauchy(p, a)),
        Of("chi2", (_, a) => Chi2(a)),
        Of("dirichlet", (_, a) => Dirichlet(a)),
        Of("exp_relaxed_categorical", (p, a) => ExpRelaxedCategorical(a[0, 0], logits: p)),
        Of("exponential", (_, a) => Exponential(a)),
        Of("fisher_snedecor", (p, a) => FisherSnedecor(a, p + 5)),
        Of("gamma", (p, a) => Gamma(p, a)),
        Of("geometric", (p, _) => Geometric(p)),
        Of("gumbel", (p, a) => Gumbel(p, a)),
        Of("half_cauchy", (_, a) => HalfCauchy(a)),
        Of("half_normal", (_, a) => HalfNormal(a)),
        Of("independent", (p, a) => Independent(Normal(p, a), 1)),
        Of("kumaraswamy", (p, a) => Kumaraswamy(a, p + 1)),
        Of("laplace", (p, a) => Laplace(p, a)),
        Of("log_normal", (p, a) => LogNormal(a, p)),
        Of("logit_relaxed_bernoulli", (p, a) => LogitRelaxedBernoulli(a[0, 0], p)),
        Of("multinomial", (p, _) => Multinomial(7, p)),
        Of("negative_binomial", (p, a) => NegativeBinomial(a, p)),
        Of("normal", (p, a) => Normal(p, a)),
        Of("one_hot_categorical", (p, _) => OneHotCategorical(p)),
        Of("pareto", (p, a) => Pareto(p, a + 2)),
        Of("poisson", (_, a) => Poisson(a * 4)),
        Of("relaxed_bernoulli", (p, a) => RelaxedBernoulli(a[0, 0], p)),
        Of("relaxed_one_hot_categorical", (p, a) => RelaxedOneHotCategorical(a[0, 0], logits: p)),
        Of("transformed", (p, a) => new TorchSharp.Modules.TransformedDistribution(Normal(a, p), new transforms.ExpTransform())),
        Of("uniform", (p, a) => Uniform(p, a)),
        Of("weibull", (p, a) => Weibull(p, a)),
    ];

    /// <param name="make">From probabilities, and from numbers above 1.</param>
    private static Record Of(string name, Func<Tensor, Tensor, Distribution> make) => Scenario(name, t =>
    {
        // Some classes make constants on the default device.
        set_default_device(t.Device);
        try
        {
            Check(t, make);
        }
        finally
        {
            set_default_device(CPU);
        }
    });

    private static void Check(Trial t, Func<Tensor, Tensor, Distribution> make)
    {
        Tensor p = t.Data(Domain.Probability, ScalarType.Float32, 4, 4).requires_grad_(), a = t.Data(Domain.AboveOne, ScalarType.Float32, 4, 4).requires_grad_();
        manual_seed(11);
        Distribution distribution = make(p, a);
        Observe(t, "mean", () => distribution.mean);
        Observe(t, "variance", () => distribution.variance);
        Observe(t, "entropy", distribution.entropy);

        // TorchSharp's relaxed categoricals leave the event out of their noise's shape, which then broadcasts only so.
        Tensor samples = distribution.sample(Draws, 1).detach();
        t.Note("samples", $"{samples.dtype} {string.Join(',', samples.shape)}");
        double[] own = Dtypes.Values(samples), theirs = Dtypes.Decode(t.FromLibtorch("libtorch's samples", () => Dtypes.Bytes(samples)), samples.dtype);
        RequireSameMoments(own, theirs);

        Tensor value = Dtypes.Encode(theirs[..(theirs.Length / Draws)], samples.shape[1..], samples.dtype, t.Device);
        Observe(t, "cdf", () => distribution.cdf(value));
        Observe(t, "icdf", () => distribution.icdf(p.detach()));
        if (Observe(t, "log_prob", () => distribution.log_prob(value)) is { requires_grad: true } logarithm)
        {
            logarithm.sum().backward();
            t.Observe("gradient of the probabilities", p.grad, steps: 4);
            t.Observe("gradient of the others", a.grad, steps: 4);
        }
    }

    /// <summary>Each of these is a formula of several ops. Some classes lack some of them.</summary>
    private static Tensor? Observe(Trial t, string label, Func<Tensor> formula)
    {
        Tensor? result = null;
        try
        {
            t.Attempt(label, () => t.Observe(label, result = formula() is { IsInvalid: false } valid ? valid : null, Tolerance.Of(Accuracy.Composite, ScalarType.Float32, steps: 4)));
        }
        catch (NotImplementedException)
        {
            t.Note(label, "is not implemented");
        }
        return result;
    }

    /// <summary>Within five standard errors at each place. The arctangent gives even heavy tails their moments.</summary>
    private static void RequireSameMoments(double[] own, double[] theirs)
    {
        int places = own.Length / Draws;
        for (int place = 0; place < places; place++)
        {
            foreach (int power in new[] { 1, 2 })
            {
                (double Mean, double Variance) Moments(double[] all)
                {
                    double[] values = [.. Enumerable.Range(0, Draws).Select(i => Math.Pow(Math.Atan(all[(i * places) + place]), power))];
                    double mean = values.Average();
                    return (mean, values.Average(value => (value - mean) * (value - mean)));
                }

                var (first, second) = (Moments(own), Moments(theirs));
                Trial.Require(Math.Abs(first.Mean - second.Mean) <= 5 * Math.Sqrt((first.Variance + second.Variance) / Draws),
                    $"moment {power} at place {place} is {first.Mean}, and libtorch's is {second.Mean}");
            }
        }
    }
}

// What a C# fragment in the docs takes for granted. One that mentions torch is TorchSharp's, and any other is Wick's.
#if TORCHSHARP
using TorchSharp;
using Wick.TorchSharp;
using Model = TorchSharp.torch.nn.Module<TorchSharp.torch.Tensor, TorchSharp.torch.Tensor>;
#else
using Wick;
using Wick.Layers;
#endif

namespace Snippets.SNIPPET_NAME;

class Fragment
{
#if TORCHSHARP
    Model model, module;
    torch.optim.Optimizer optimizer;
    torch.nn.Module<torch.Tensor, torch.Tensor, torch.Tensor> criterion;
    (torch.Tensor, torch.Tensor)[] batches;

    class Gpt() : Model(nameof(Gpt))
    {
        public override torch.Tensor forward(torch.Tensor x) => x;
    }
#else
    Layer model;
    Optimizer optimizer;
#endif

    void Run()
    {
        // SNIPPET
    }
}

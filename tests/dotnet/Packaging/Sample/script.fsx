// The test fills in the folder and the version.
#i "nuget: /path/to/wick/build/packages"
#r "nuget: Wick.TorchSharp"

open TorchSharp

Wick.TorchSharp.WickBackend.UseInScript()
printfn "%d" (torch.arange(Scalar.op_Implicit 5).sum().item<int64> ())

// These go through the assembly of the package Wick, which the script does not name.
let file = System.IO.Path.Combine(__SOURCE_DIRECTORY__, "tensors.safetensors")
Wick.TorchSharp.WickSafetensors.Save(dict [ ("x", torch.ones 3L) ], file)
let loaded = Wick.TorchSharp.WickSafetensors.Load file
printfn "%d" loaded["x"].NumberOfElements
printfn "%b" (System.IO.File.ReadAllText("/proc/self/maps").Contains "libtorch")

/** @file
 * All of Wick's ABI.
 * Generated from include/wick/ by `./dev generate`. Do not edit.
 */
#ifndef WICK_H
#define WICK_H

#include "activation.h"
#include "arithmetic.h"
#include "autograd.h"
#include "base.h"
#include "context.h"
#include "creation.h"
#include "device.h"
#include "diagnostics.h"
#include "dictionary.h"
#include "dlpack.h"
#include "floating.h"
#include "function.h"
#include "indexing.h"
#include "invoke.h"
#include "layer.h"
#include "lbfgs.h"
#include "linalg.h"
#include "logic.h"
#include "loss.h"
#include "matmul.h"
#include "memory.h"
#include "normalization.h"
#include "number.h"
#include "optimizer.h"
#include "ordering.h"
#include "random.h"
#include "reduction.h"
#include "report.h"
#include "safetensors.h"
#include "sequence.h"
#include "settings.h"
#include "spatial.h"
#include "special.h"
#include "statistics.h"
#include "storage.h"
#include "stream.h"
#include "tensor.h"
#include "unary.h"
#include "view.h"
#include "window.h"

#endif

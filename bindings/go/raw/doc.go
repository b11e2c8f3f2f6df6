// Package raw is Wick's C interface as it is: one function for each export, documented in the C headers. Most programs
// want package wick instead.
//
// A required single result is returned, before the error. Text is a pointer to bytes that end with a zero, and a
// callback's state is a uintptr, as for a [runtime/cgo.Handle]. The caller releases handles and frees errors.
package raw

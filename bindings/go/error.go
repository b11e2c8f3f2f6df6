package wick

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"wick/raw"
)

// Error is a failure that Wick reports. It matches its code, as in errors.Is(err, wick.ErrShape), and the error of a
// [Function] or a hook that caused it.
type Error struct {
	Code    Status
	Message string // It names the op and the offending values.
	cause   error
}

func (e *Error) Error() string { return "wick: " + e.Message }

// Is reports whether target is the error's code.
func (e *Error) Is(target error) bool { return target == error(e.Code) }

// Unwrap gives the error of the Go function that caused this one, if any did.
func (e *Error) Unwrap() error { return e.cause }

// Error makes each code a target for [errors.Is].
func (v Status) Error() string { return "wick: " + v.String() }

// PanicError is the cause of an [Error] if a [Function] or a hook panicked.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprint("panic: ", e.Value) }

// Unwrap gives the value, if that is an error.
func (e *PanicError) Unwrap() error {
	err, _ := e.Value.(error)
	return err
}

func errorf(code Status, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// C carries only the text of a callback's error. So the text starts with a ticket, by which the error itself is found
// again when the call that ran the callback fails.
const ticketStart, ticketEnd = "<go error ", ">"

var (
	causes     sync.Map // from a ticket to an error
	lastTicket atomic.Uint64
)

func giveError(err error) *raw.Error {
	ticket := strconv.FormatUint(lastTicket.Add(1), 10)
	causes.Store(ticket, err)
	// Sprint survives an Error method that panics.
	text := ticketStart + ticket + ticketEnd + strings.ReplaceAll(fmt.Sprint(err), "\x00", " ")
	return raw.ErrorNew(&append([]byte(text), 0)[0])
}

// takeError converts and frees an error from C.
func takeError(failure *raw.Error) error {
	if failure == nil {
		return nil
	}
	defer raw.ErrorFree(failure)
	e := &Error{Code: Status(raw.ErrorCode(failure)), Message: goString(raw.ErrorMessage(failure))}
	before, rest, _ := strings.Cut(e.Message, ticketStart)
	ticket, after, _ := strings.Cut(rest, ticketEnd)
	if cause, found := causes.LoadAndDelete(ticket); found {
		e.Message, e.cause = before+after, cause.(error)
	}
	return e
}

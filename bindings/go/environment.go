package wick

import (
	"runtime/cgo"
	"sync/atomic"

	"wick/raw"
)

// Version gives the version of the library, as in "1.2.3".
func Version() string { return goString(raw.Version()) }

// ABIVersion gives the version of the library's C interface.
func ABIVersion() int { return int(raw.ABIVersion()) }

// LiveHandles counts the objects that have not been released, for finding leaks.
func LiveHandles() int { return int(raw.LiveHandles()) }

var currentLogger atomic.Pointer[func(LogLevel, string)]

// SetLogger sends the lines up to a level to a function, beginning with those from when the library was loaded. It is
// called for one line at a time, and must not call Wick; if it panics, that line is lost. With nil, lines go to standard
// error again, as far as WICK_LOG asks.
func SetLogger(log func(level LogLevel, line string), level LogLevel) error {
	callback, next := logger, &log
	if log == nil {
		callback, next = nil, nil
	}
	previous := currentLogger.Swap(next)
	err := takeError(raw.SetLogger(callback, 0, raw.LogLevel(level)))
	if err != nil {
		currentLogger.CompareAndSwap(next, previous)
	}
	return err
}

// ReportOptions says what a [Report] covers. The zero value asks for text about the running program.
type ReportOptions struct {
	Flags    ReportFlags
	App      string // The folder of another app.
	Patterns string // The packages and libraries to list: shell patterns, with commas between.
}

// Report describes Wick, the system, each back end and the settings. Whatever is missing or broken is part of the
// report, not an error.
func Report(options ReportOptions) (text string, findings ReportFindings, err error) {
	state := cgo.NewHandle(&text)
	defer state.Delete()
	c := begin("report")
	app, patterns := c.optionalText(options.App), c.optionalText(options.Patterns)
	var found raw.ReportFindings
	if c.err == nil {
		found, c.failure = raw.Report(raw.ReportFlags(options.Flags), app, patterns, reportReader, uintptr(state))
	}
	c.end()
	return text, ReportFindings(found), c.err
}

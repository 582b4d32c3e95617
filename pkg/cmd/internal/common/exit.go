package common

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// ExitError ends the program with a code of its own.
type ExitError struct {
	Code int
	Err  error
}

func (e ExitError) Error() string { return e.Err.Error() }

func (e ExitError) Unwrap() error { return e.Err }

// Execute runs a command, which prints its own error, and returns the exit code.
func Execute(root *cobra.Command) int {
	root.SetErr(printableWriter{root.ErrOrStderr()})
	err := root.Execute()
	if exit, ok := errors.AsType[ExitError](err); ok {
		return exit.Code
	}
	if err != nil {
		return 1
	}
	return 0
}

// printableWriter is for errors, which quote conditions, annotations and other text that someone else wrote.
type printableWriter struct{ to io.Writer }

func (w printableWriter) Write(text []byte) (int, error) {
	if _, err := io.WriteString(w.to, terminal.PrintableLines(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}

package common

import (
	"errors"

	"github.com/spf13/cobra"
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
	err := root.Execute()
	if exit, ok := errors.AsType[ExitError](err); ok {
		return exit.Code
	}
	if err != nil {
		return 1
	}
	return 0
}

// Package common holds what both programs' commands share.
package common

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/base/version"
)

// NewRoot returns a program's top command, with "version" and -v.
func NewRoot(name, short string) *cobra.Command {
	root := &cobra.Command{Use: name, Short: short, SilenceUsage: true}

	logFlags := flag.NewFlagSet(name, flag.ContinueOnError)
	klog.InitFlags(logFlags)
	root.PersistentFlags().AddGoFlag(logFlags.Lookup("v"))

	root.AddCommand(&cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), name, version.String())
			return err
		},
	})
	return root
}

// UntilSignal adapts a long-running function to cobra. The first SIGTERM or SIGINT ends its context, the second the process.
func UntilSignal(run func(ctx context.Context, cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		defer klog.Flush()
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop)
		return run(ctx, cmd, args)
	}
}

// WithTimeout applies the value of a --timeout flag, where zero means for ever.
func WithTimeout(ctx context.Context, timeout time.Duration, cause error) (context.Context, context.CancelFunc) {
	if timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, timeout, cause)
}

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

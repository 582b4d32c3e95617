package common

import (
	"errors"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
)

func TestAnErrorKeepsItsLinesAndItsCodeAndCannotDriveTheTerminal(t *testing.T) {
	var shown strings.Builder
	cmd := &cobra.Command{SilenceUsage: true, RunE: func(*cobra.Command, []string) error {
		return ExitError{Code: 2, Err: errors.New("it failed: \x1b[2J\r\nTry this")}
	}}
	cmd.SetArgs([]string{})
	cmd.SetErr(&shown)
	assert.Equal(t, 2, Execute(cmd))
	assert.Equal(t, "Error: it failed: \\x1b[2J\\r\nTry this\n", shown.String())
}

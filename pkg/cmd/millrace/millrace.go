// Package millrace holds the commands of millrace.
package millrace

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/export"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/operator"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/replay"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/rollout"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/status"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/traffic"
)

// NewCommand returns the program's top command.
func NewCommand() *cobra.Command {
	root := common.NewRoot("millrace", "One Kubernetes operator for the path of an event")
	root.AddCommand(operator.NewOperatorCommand(), operator.NewControllerCommand(), rollout.NewCommand(), replay.NewCommand(), export.NewCommand())
	root.AddCommand(workstationCommands()...)
	root.AddCommand(status.NewStatusCommand(), status.NewGraphCommand(), traffic.NewSendCommand(), traffic.NewTailCommand())
	root.AddCommand(traffic.NewEventsCommand(), traffic.NewRetryCommand(), traffic.NewSkipCommand())
	return root
}

// The names under which kubectl looks for a plugin, and for what completes its arguments.
const (
	pluginName    = "kubectl-millrace"
	completerName = "kubectl_complete-millrace"
)

// Main runs the program as the name it was started by asks, and returns the exit code.
func Main(argv []string) int { return common.Execute(commandFor(argv)) }

func commandFor(argv []string) *cobra.Command {
	root, args := NewCommand(), argv[1:]
	switch filepath.Base(argv[0]) {
	case completerName:
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
		fallthrough
	case pluginName:
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl millrace"}
		root.CompletionOptions.DisableDefaultCmd = true // kubectl's own script does it.
		renameInExamples(root)
	}
	root.SetArgs(args)
	return root
}

func renameInExamples(cmd *cobra.Command) {
	cmd.Example = strings.ReplaceAll(cmd.Example, " millrace ", " kubectl millrace ")
	for _, child := range cmd.Commands() {
		renameInExamples(child)
	}
}

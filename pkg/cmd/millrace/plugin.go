package millrace

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
)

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

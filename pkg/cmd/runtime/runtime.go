// Package runtime holds the commands of millrace-runtime.
package runtime

import (
	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
)

// NewCommand returns the program's top command.
func NewCommand() *cobra.Command {
	root := common.NewRoot("millrace-runtime", "What Millrace's pods run")
	root.AddCommand(newDispatcherCommand(), newBusCommand(), newBusReceiveCommand(), newSourceCommand(), newSensorCommand(), newDisplayCommand(), newConsumeCommand())
	return root
}

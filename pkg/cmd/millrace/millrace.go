// Package millrace holds the commands of millrace.
package millrace

import (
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

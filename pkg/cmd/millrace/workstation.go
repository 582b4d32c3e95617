//go:build !operator

package millrace

import (
	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/local"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/validate"
)

// workstationCommands are those that the image's program is built without, since their code would add to the operator's memory.
func workstationCommands() []*cobra.Command {
	return []*cobra.Command{local.NewCommand(), validate.NewCommand()}
}

//go:build operator

package millrace

import "github.com/spf13/cobra"

func workstationCommands() []*cobra.Command { return nil }

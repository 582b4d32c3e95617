// Command millrace-runtime is what operand pods run.
package main

import (
	"os"

	"github.com/millrace-dev/millrace/pkg/cmd/runtime"
)

func main() {
	if runtime.NewCommand().Execute() != nil {
		os.Exit(1)
	}
}

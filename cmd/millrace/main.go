// Command millrace runs the operator, and holds the commands for its users.
package main

import (
	"os"

	"github.com/millrace-dev/millrace/pkg/cmd/millrace"
)

func main() { os.Exit(millrace.Main(os.Args)) }

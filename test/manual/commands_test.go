package manual

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/cmd/millrace"
	"github.com/millrace-dev/millrace/pkg/cmd/runtime"
)

var (
	quoted = regexp.MustCompile(`'[^'\n]*'|"[^"\n]*"`)
	// A command starts a line, which may be a prompt or an example's comment, or follows one of the shell's operators.
	commandLine = regexp.MustCompile(`(?m)(?:^[$#]?|[|&;(]) *(?:kubectl )?(millrace(?:-runtime)? [^|&;)>#\n]+)`)
)

func commandLines(shell string) (lines []string) {
	shell = quoted.ReplaceAllString(strings.ReplaceAll(shell, "\\\n", " "), "TEXT")
	for _, match := range commandLine.FindAllStringSubmatch(shell, -1) {
		lines = append(lines, strings.TrimSpace(match[1]))
	}
	return lines
}

// checkCommandLine looks at names only, since the manual has placeholders for values.
func checkCommandLine(line string) error {
	words := strings.Fields(line)
	root := millrace.NewCommand()
	if words[0] != root.Name() {
		root = runtime.NewCommand()
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	cmd, rest, err := root.Find(slices.DeleteFunc(words[1:], func(word string) bool { return word == "..." }))
	if err != nil {
		return err
	}
	if cmd.HasSubCommands() && len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
		return fmt.Errorf("%s has no command %s", cmd.CommandPath(), rest[0])
	}
	cmd.InitDefaultHelpFlag()
	for _, word := range rest {
		name, _, _ := strings.Cut(word, "=")
		long, isLong := strings.CutPrefix(name, "--")
		isShort := !isLong && len(name) > 1 && name[0] == '-'
		if isLong && cmd.Flags().Lookup(long) == nil || isShort && cmd.Flags().ShorthandLookup(name[1:2]) == nil {
			return fmt.Errorf("%s has no flag %s", cmd.CommandPath(), name)
		}
	}
	return nil
}

func TestEveryCommandLineNamesRealCommandsAndFlags(t *testing.T) {
	checked := 0
	check := func(place, shell string) {
		for _, line := range commandLines(shell) {
			checked++
			assert.NoError(t, checkCommandLine(line), "%s: %s", place, line)
		}
	}
	for _, page := range Pages(t) {
		for _, span := range codeSpan.FindAllString(page.Prose, -1) {
			check(page.Path, strings.ReplaceAll(strings.Trim(span, "`"), "\n", " "))
		}
		for _, block := range page.Blocks {
			if block.Language == "sh" || block.Language == "console" {
				check(block.Place, block.Text)
			}
		}
	}
	for _, example := range Examples(t) {
		check(example.Place, example.Text)
	}
	for commands := []*cobra.Command{millrace.NewCommand(), runtime.NewCommand()}; len(commands) > 0; commands = append(commands[1:], commands[0].Commands()...) {
		check(commands[0].CommandPath()+" --help", commands[0].Example)
	}
	assert.Positive(t, checked)
}

func TestAWrongCommandLineIsFound(t *testing.T) {
	for shell, want := range map[string]string{
		"$ millrace state":                               `unknown command "state"`,
		"kubectl millrace rollout redo dispatcher":       "has no command redo",
		"cat a | millrace send c/a -d '|' \\\n  --typ a": "has no flag --typ",
		"#   millrace status -X":                         "has no flag -X",
		"millrace-runtime display --port=1":              "has no flag --port",
	} {
		lines := commandLines(shell)
		require.Len(t, lines, 1, shell)
		assert.ErrorContains(t, checkCommandLine(lines[0]), want)
	}
}

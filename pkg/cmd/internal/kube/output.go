package kube

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"
)

// Format is the value of -o. Empty is the command's own text.
type Format string

// The formats.
const (
	JSON Format = "json"
	YAML Format = "yaml"
)

// AddFormat adds -o.
func AddFormat(cmd *cobra.Command, into *Format) {
	cmd.Flags().VarP(into, "output", "o", "json or yaml; the default is text")
	CompleteFlag(cmd, "output", cobra.FixedCompletions([]string{string(JSON), string(YAML)}, cobra.ShellCompDirectiveNoFileComp))
}

func (f *Format) String() string { return string(*f) }

// Type names the value in the usage text.
func (*Format) Type() string { return "format" }

// Set refuses other formats.
func (f *Format) Set(value string) error {
	*f = Format(value)
	if *f != JSON && *f != YAML && *f != "" {
		return errors.New("it must be json or yaml")
	}
	return nil
}

// Print writes a value as JSON or YAML.
func (f *Format) Print(out io.Writer, value any) error {
	if *f == JSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	text, err := yaml.Marshal(value)
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}

// Package validate holds "millrace validate", which says without a cluster whether objects would be served. It applies
// the API server's rules and the controllers', and adds only hints at what was misspelt.
package validate

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// report is what the command prints.
type report struct {
	// Valid means that every object of ours would be served.
	Valid   bool     `json:"valid"`
	Results []Result `json:"results"`
}

// NewCommand returns "millrace validate".
func NewCommand() *cobra.Command {
	var files manifest.Files
	var format kube.Format
	var namespace string
	cmd := &cobra.Command{
		Use:   "validate -f FILE|DIRECTORY|-",
		Short: "Check, without a cluster, whether Millrace would serve some manifests",
		Long: "Check, without a cluster, whether Millrace would serve some manifests. The rules are the API server's and the controllers'.\n\n" +
			"Other kinds are skipped, and what an object refers to is assumed to exist. " +
			"The exit code is 0 if every object of Millrace's kinds would be served, with or without warnings, and otherwise 1. " +
			"Input that holds nothing at all exits with 1.",
		Example: "  millrace validate -R -f manifests/\n  kubectl get eventbus,eventsources,sensors -A -o yaml | millrace validate -f -",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("put -f before %s", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			objects, err := files.Read(cmd.InOrStdin())
			unreadable, isPartial := errors.AsType[manifest.Errors](err)
			if err != nil && !isPartial {
				return err
			}
			results, err := Objects(cmd.Context(), objects, namespace)
			if err != nil {
				return err
			}
			for _, fault := range unreadable {
				results = append(results, Unreadable(fault))
			}

			r := report{Valid: !slices.ContainsFunc(results, Result.IsRefused), Results: results}
			if format == "" {
				err = r.print(cmd.OutOrStdout())
			} else {
				err = format.Print(cmd.OutOrStdout(), r)
			}
			if err == nil && !r.Valid {
				err = errors.New("not everything would be served")
			}
			return err
		},
	}
	files.AddFlags(cmd.Flags())
	kube.AddFormat(cmd, &format)
	cmd.Flags().StringVarP(&namespace, "namespace", "n", metav1.NamespaceDefault, "the namespace of objects that name none")
	return cmd
}

func (r report) print(out io.Writer) error {
	var text strings.Builder
	skipped := sets.New[string]()
	counts := map[Verdict]int{}
	for _, result := range r.Results {
		for _, line := range result.Lines() {
			terminal.Line(&text, "%s", line)
		}
		counts[result.Verdict]++
		if result.Verdict == Skipped && result.Kind != "" {
			skipped.Insert(result.Kind)
		}
	}
	summary := fmt.Sprintf("%d valid, %d invalid, %d unsupported, %d skipped",
		counts[Valid], counts[Invalid], counts[Unsupported], counts[Skipped])
	if len(skipped) > 0 {
		summary += " (" + strings.Join(sets.List(skipped), ", ") + ")"
	}
	terminal.Line(&text, "%s", summary)
	_, err := io.WriteString(out, text.String())
	return err
}

// Package report sums up the runs of a benchmark, and prints its results beside their targets.
package report

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
)

// Median needs at least one value.
func Median(values []float64) float64 {
	values = slices.Sorted(slices.Values(values))
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

// Describe gives the median and the range.
func Describe(values []float64, decimals int) string {
	return fmt.Sprintf("%.*f (%.*f-%.*f)", decimals, Median(values), decimals, slices.Min(values), decimals, slices.Max(values))
}

// Target is a result and what is wanted of it.
type Target struct {
	name, result, wanted, verdict string
}

func verdictOf(isMet bool) string {
	if isMet {
		return "met"
	}
	return "MISSED"
}

// Void withdraws the verdict of a result that says nothing about the product.
func (t Target) Void(cause string) Target {
	t.verdict = "VOID: " + cause
	return t
}

// AtMost is a target with an upper limit.
func AtMost(name string, value, limit float64, unit string) Target {
	return Target{name, fmt.Sprintf("%.2f%s", value, unit), fmt.Sprintf("at most %g%s", limit, unit), verdictOf(value <= limit)}
}

// AtLeast is a target with a lower limit.
func AtLeast(name string, value, limit float64, unit string) Target {
	return Target{name, fmt.Sprintf("%.2f%s", value, unit), fmt.Sprintf("at least %g%s", limit, unit), verdictOf(value >= limit)}
}

// Never is a target for something that must not happen.
func Never(name string, count int) Target {
	return Target{name, fmt.Sprint(count), "0", verdictOf(count == 0)}
}

// Print writes a table of targets.
func Print(targets ...Target) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nMEASURE\tRESULT\tTARGET\t")
	for _, t := range targets {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", t.name, t.result, t.wanted, t.verdict)
	}
	_ = table.Flush()
}

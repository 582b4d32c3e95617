package report

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Row is a measure that can run alone. It prints its absolute figures, and returns its targets.
type Row struct {
	Name    string
	Measure func() ([]Target, error)
}

// Settings are the flags of every suite that consists of rows.
type Settings struct {
	Runs   int
	Length time.Duration
	names  string
}

// AddFlags declares -runs, -duration and -rows.
func (s *Settings) AddFlags(length time.Duration) {
	flag.IntVar(&s.Runs, "runs", 3, "runs of each side of a ratio")
	flag.DurationVar(&s.Length, "duration", length, "about how long a run lasts")
	flag.StringVar(&s.names, "rows", "", "the rows to measure, separated by commas; all if empty")
}

// Pick returns the rows that -rows names, and refuses flags that cannot be met.
func (s *Settings) Pick(rows []Row) ([]Row, error) {
	if s.Runs < 1 || s.Length <= 0 {
		return nil, errors.New("-runs and -duration must be above 0")
	}
	if s.names == "" {
		return rows, nil
	}
	var known []string
	for _, row := range rows {
		known = append(known, row.Name)
	}
	var picked []Row
	for name := range strings.SplitSeq(s.names, ",") {
		i := slices.Index(known, name)
		if i < 0 {
			return nil, fmt.Errorf("-rows has %q; choose from %s", name, strings.Join(known, ", "))
		}
		picked = append(picked, rows[i])
	}
	return picked, nil
}

// Alternate runs two sides in turn, and swaps their order each round, so that drift in the machine hits both alike.
func (s *Settings) Alternate(run func(side int) error) error {
	for round := range s.Runs {
		for i := range 2 {
			if err := run((i + round) % 2); err != nil {
				return err
			}
		}
	}
	return nil
}

// Measure runs each row, whatever becomes of the others, and prints all their targets.
func Measure(rows []Row) error {
	var targets []Target
	var failures []error
	for _, row := range rows {
		fmt.Printf("\n%s\n", row.Name)
		found, err := row.Measure()
		if err != nil {
			fmt.Println("  failed")
			failures = append(failures, fmt.Errorf("%s: %w", row.Name, err))
		}
		targets = append(targets, found...)
	}
	Print(targets...)
	return errors.Join(failures...)
}

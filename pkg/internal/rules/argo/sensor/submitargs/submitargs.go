// Package submitargs reads the args of an argoWorkflow trigger: those flags of "argo submit" that edit a field.
// Its errors quote no value, since values may come from events.
package submitargs

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// The flags, by their long names. Each takes a value.
const (
	Parameter         = "--parameter"
	Labels            = "--labels"
	Name              = "--name"
	GenerateName      = "--generate-name"
	Entrypoint        = "--entrypoint"
	ServiceAccount    = "--serviceaccount"
	NodeFieldSelector = "--node-field-selector"
)

var (
	flags      = []string{Parameter, Labels, Name, GenerateName, Entrypoint, ServiceAccount, NodeFieldSelector}
	shorthands = map[string]string{"-p": Parameter, "-l": Labels}

	// ErrUnsupported is the fault of an item that is none of the flags.
	ErrUnsupported = errors.New("the flags are -p, -l, --name, --generate-name, --entrypoint and --serviceaccount")
)

// Flag is one flag with its value.
type Flag struct {
	Name, Value string
	// At and ValueAt are the indexes of the items that hold them, which may be the same.
	At, ValueAt int
}

// Error is a fault in one item.
type Error struct {
	At int
	// Name is the item without its value.
	Name string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("args[%d]: %v", e.At, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Parse splits args into flags. The item after a flag is its value, whatever it looks like. Its error is an *Error.
func Parse(args []string) ([]Flag, error) {
	var parsed []Flag
	for i := 0; i < len(args); i++ {
		name, value, hasValue := split(args[i])
		flag := Flag{Name: name, Value: value, At: i, ValueAt: i}
		switch {
		case !slices.Contains(flags, name):
			return nil, &Error{i, name, ErrUnsupported}
		case hasValue:
		case i+1 == len(args):
			return nil, &Error{i, name, fmt.Errorf("%s needs a value in the next item", name)}
		default:
			i++
			flag.Value, flag.ValueAt = args[i], i //nolint:gosec // The case before has ruled out the end.
		}
		parsed = append(parsed, flag)
	}
	return parsed, nil
}

func split(item string) (name, value string, hasValue bool) {
	if long, isShort := shorthands[item[:min(2, len(item))]]; isShort {
		return long, strings.TrimLeft(item[2:], "= "), len(item) > 2
	}
	if end := strings.IndexAny(item, "= "); end >= 0 {
		return item[:end], item[end+1:], true
	}
	return item, "", false
}

// Parameter reads the value of a Parameter flag.
func (f Flag) Parameter() (name, value string, err error) {
	name, value, hasValue := strings.Cut(f.Value, "=")
	if name == "" || !hasValue {
		return "", "", errors.New("a parameter must be NAME=VALUE")
	}
	return name, value, nil
}

// Labels reads the value of a Labels flag.
func (f Flag) Labels() (map[string]string, error) {
	set, err := labels.ConvertSelectorToLabelsMap(f.Value)
	if err != nil {
		return nil, errors.New("labels must be valid Kubernetes labels, as NAME=VALUE,NAME=VALUE")
	}
	return set, nil
}

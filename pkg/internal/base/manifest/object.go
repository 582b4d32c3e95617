package manifest

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// Object is an object as it was written: it has an apiVersion and a kind, and nothing else is checked or defaulted.
type Object struct {
	*unstructured.Unstructured
	Position Position
	// RepeatedKeys tells of keys that stand twice in one map. As with kubectl, the last value counts.
	RepeatedKeys []string
}

// Position is where an object, or a fault, stands.
type Position struct {
	File string `json:"file"`
	// Line is where the document starts, from 1. It is 0 for the file as a whole.
	Line int `json:"line,omitempty"`
	// Item is the place within a List, such as "items[2]".
	Item string `json:"item,omitempty"`
}

func (p Position) String() string {
	text := p.File
	if p.Line > 0 {
		text += fmt.Sprintf(":%d", p.Line)
	}
	if p.Item != "" {
		text += " " + p.Item
	}
	return text
}

// Error is a file or a document that cannot be read.
type Error struct {
	Position Position
	Err      error
	// IsStray means that a file which nobody named, in a directory, holds something else than manifests.
	IsStray bool
}

// StrayNote is what to say of a stray file.
const StrayNote = "is no manifest, and is skipped"

// Error is one line, though it may quote the file.
func (e Error) Error() string { return terminal.Printable(e.Position.String() + ": " + e.Err.Error()) }

// Errors is all that could not be read.
type Errors []Error

func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i := range e {
		lines[i] = e[i].Error()
	}
	return strings.Join(lines, "\n")
}

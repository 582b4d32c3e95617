package kube

import (
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Target is the object that a command is about.
type Target struct {
	Resource *kinds.Resource
	Name     string
}

func (t Target) String() string { return t.Resource.Singular() + "/" + t.Name }

// Kinds are those that a command takes.
type Kinds []*kinds.Resource

func (k Kinds) String() string {
	forms := make([]string, len(k))
	for i, resource := range k {
		forms[i] = resource.Singular() + "/NAME"
	}
	if last := len(forms) - 1; last > 0 {
		return strings.Join(forms[:last], ", ") + " or " + forms[last]
	}
	return forms[0]
}

// called returns the kind that a word names, or nil.
func (k Kinds) called(word string) *kinds.Resource {
	if i := slices.IndexFunc(k, func(r *kinds.Resource) bool { return r.IsCalled(word) }); i >= 0 {
		return k[i]
	}
	return nil
}

// Parse reads TYPE/NAME or TYPE NAME, and also NAME if there is one kind.
func (k Kinds) Parse(args []string) (Target, error) {
	words := strings.Split(strings.Join(args, "/"), "/")
	if len(words) == 1 && len(k) == 1 {
		words = []string{k[0].Singular(), words[0]}
	}
	if len(words) != 2 || words[1] == "" {
		return Target{}, fmt.Errorf("name one object, as %s", k)
	}
	resource := k.called(words[0])
	if resource == nil {
		return Target{}, fmt.Errorf("this command takes no %q; name one object, as %s", words[0], k)
	}
	return Target{resource, words[1]}, nil
}

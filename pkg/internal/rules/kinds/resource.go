// Package kinds describes each API kind once: its names, its component, what it can be used for, and what the operator
// may do to it. The operator and the commands go by these descriptions. It imports no other rules, so all of them can use it.
package kinds

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Resource describes a kind. There is one for each, so pointers can be compared. It must not be changed.
type Resource struct {
	schema.GroupVersionResource

	Kind, ShortName string
	// OtherVersions are served too, with the same schema.
	OtherVersions []string
	// Component is the field of spec.components that turns it on. It is empty for a kind that no component serves.
	Component string
	// Optional means that the component runs without its CRD.
	Optional bool
	// Summary is the condition that says whether an object works, if that is not Ready.
	Summary string
	// Annotations are those under millrace.dev/ that a user can set on it.
	Annotations []string

	// Addressable means that it has a status.address, and so can be a destination.
	Addressable bool
	// Subscribe says whether it can be a Subscription's channel, and how.
	Subscribe SubscribeMode
	// HasRevisions means that its pods run from revisions, which can be rolled back.
	HasRevisions bool
	// NotLocal says why "millrace local" leaves it out. It is empty for a kind that runs there.
	NotLocal string

	// Access is what the operator's ClusterRole must allow. A test holds the manifests to it.
	Access Access
}

// SubscribeMode is how a Subscription gets the events of its channel.
type SubscribeMode int

// The modes.
const (
	NotSubscribable SubscribeMode = iota
	// ByEntry has the operator write an entry into the object's spec.subscribers. No other mode lets a Subscription write.
	ByEntry
	// ByBacking leads to another object, which has the entries.
	ByBacking
	// ByBus reads the object's events from its bus.
	ByBus
)

// Access lists verbs, separated by spaces.
type Access struct {
	Object, Status string
	// Owner means that objects own others, which takes "update" on their finalizers.
	Owner bool
}

// Find returns the one of Ours that has a group and kind, or nil.
func Find(kind schema.GroupKind) *Resource {
	if i := slices.IndexFunc(Ours, func(r *Resource) bool { return r.GroupKind() == kind }); i >= 0 {
		return Ours[i]
	}
	return nil
}

// Where returns those of Served that match.
func Where(matches func(*Resource) bool) []*Resource {
	return slices.DeleteFunc(slices.Clone(Served), func(r *Resource) bool { return !matches(r) })
}

// IsChannel reports whether it has Knative's channelable duck type.
func (r *Resource) IsChannel() bool { return r.Subscribe == ByEntry || r.Subscribe == ByBacking }

// Singular is the name that commands print.
func (r *Resource) Singular() string { return strings.ToLower(r.Kind) }

// CRD names the definition of one of Ours.
func (r *Resource) CRD() string { return r.Resource + "." + r.Group }

// GroupKind returns the group and kind.
func (r *Resource) GroupKind() schema.GroupKind { return r.GroupVersionKind().GroupKind() }

// GroupVersionKind returns the group, version and kind.
func (r *Resource) GroupVersionKind() schema.GroupVersionKind {
	return r.GroupVersion().WithKind(r.Kind)
}

// IsCalled reports whether kubectl would take a word for this kind: the singular, plural or short name, in any case,
// alone or with the group, or the version and group.
func (r *Resource) IsCalled(word string) bool {
	name, group, _ := strings.Cut(strings.ToLower(word), ".")
	version, isVersioned := strings.CutSuffix(group, "."+r.Group)
	return name != "" && slices.Contains([]string{r.Singular(), r.Resource, r.ShortName}, name) &&
		(group == "" || group == r.Group || isVersioned && r.HasVersion(version))
}

// HasVersion reports whether a version of the kind is served.
func (r *Resource) HasVersion(version string) bool {
	return version == r.Version || slices.Contains(r.OtherVersions, version)
}

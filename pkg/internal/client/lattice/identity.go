package lattice

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// The tags by which groups are owned and imported.
const (
	tagPrefix       = "application-networking.k8s.aws/"
	tagSource       = tagPrefix + "SourceTypeKey"
	tagName         = tagPrefix + "ServiceName"
	tagNamespace    = tagPrefix + "ServiceNamespace"
	tagCluster      = tagPrefix + "ClusterName"
	tagVersion      = tagPrefix + "ProtocolVersion"
	tagManagedBy    = tagPrefix + "ManagedBy"
	tagTargetPorts  = "millrace.dev/target-ports" // Of a retired group, whose targets may all have gone by the next restart.
	sourceExport    = "ServiceExport"
	sourceRetired   = "ServiceExportRetired"
	namePartLength  = 55
	nameHashLength  = 10
	keyDigestLength = 5 // MaxExtraTags of them fit the 256 characters of a tag's value.
)

// owner is this cluster, as its groups' tags name it.
type owner struct{ account, cluster, vpc string }

func (o owner) managedBy() string { return o.account + "/" + o.cluster + "/" + o.vpc }

// ownership is who owns a group, and for which export, according to its tags.
type ownership struct {
	export Export
	// foreign means that another owner's group matches the same imports as ours for export.
	ours, foreign bool
}

func (o owner) ownership(tags map[string]string) ownership {
	c := ownership{export: Export{Namespace: tags[tagNamespace], Name: tags[tagName]}}
	switch source := tags[tagSource]; {
	case c.export.Namespace == "" || c.export.Name == "":
	case tags[tagManagedBy] == o.managedBy():
		c.ours = source == sourceExport || source == sourceRetired
	default:
		c.foreign = source == sourceExport && tags[tagCluster] == o.cluster
	}
	return c
}

// tags returns all the tags of a wanted group.
func (o owner) tags(export Export, want targetgroup.Group) map[string]string {
	tags := map[string]string{}
	var digests strings.Builder
	for _, key := range slices.Sorted(maps.Keys(want.Tags)) {
		tags[key] = want.Tags[key]
		digests.WriteString(keyDigest(key))
	}
	if len(want.Tags) > 0 {
		tags[targetgroup.TagKeysTag] = digests.String()
	}
	tags[tagSource], tags[tagManagedBy], tags[tagCluster] = sourceExport, o.managedBy(), o.cluster
	tags[tagNamespace], tags[tagName], tags[tagVersion] = export.Namespace, export.Name, want.ProtocolVersion
	return tags
}

func keyDigest(key string) string {
	sum := sha256.Sum256([]byte(key))
	return base64.RawURLEncoding.EncodeToString(sum[:])[:keyDigestLength]
}

// removable reports whether a tag of a group is an extra tag of its export, or the record of them.
func removable(tags map[string]string, key string) bool {
	digest := keyDigest(key)
	for recorded := range slices.Chunk([]byte(tags[targetgroup.TagKeysTag]), keyDigestLength) {
		if string(recorded) == digest {
			return true
		}
	}
	return key == targetgroup.TagKeysTag || key == tagTargetPorts
}

// groupName returns a deterministic name, so that a repeated create collides instead of making a duplicate.
func (o owner) groupName(export Export, s targetgroup.Shape) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %d %s %s %s", o.managedBy(), export, s.Port, s.Protocol, s.ProtocolVersion, s.AddressType))
	name := []byte(namePrefix(export))
	for _, b := range sum[:nameHashLength] {
		name = append(name, 'a'+b%26)
	}
	return string(name)
}

// namePrefix starts the names of an export's groups, also of those that AWS's controller made.
func namePrefix(export Export) string {
	cut := func(part string) string { return part[:min(len(part), namePartLength)] }
	words := strings.FieldsFunc("k8s-"+cut(export.Namespace)+"-"+cut(export.Name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	return strings.Join(words, "-") + "-"
}

func namedLike(name, prefix string) bool {
	return len(name) == len(prefix)+nameHashLength && strings.HasPrefix(name, prefix)
}

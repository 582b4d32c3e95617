package bus

import "strings"

// InCluster sets the owner apart from those of its name in other clusters that share the bus. clusterID may be empty.
func (o Owner) InCluster(clusterID string) Owner {
	if clusterID != "" {
		o.Name += "_" + clusterID // No object's name has that character.
	}
	return o
}

// Election names the election among the owner's pods. Later releases must stand in the same one.
func (o Owner) Election() string { return o.Namespace + "-" + strings.ToLower(o.Kind) + "-" + o.Name }

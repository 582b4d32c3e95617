// Package bindata embeds the operands' manifests and the CRDs.
package bindata

import "embed"

//go:embed crds dispatcher eventbus monitoring workload
var assets embed.FS

// MustAsset returns an embedded file. It panics on a name that is not there.
func MustAsset(name string) []byte {
	data, err := assets.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}

package main

import (
	"archive/tar"
	"encoding/json"
	"errors"
	"os"
	"path"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// writeArchive writes an OCI layout as a tar file. That of a single image also has the older form that "docker load" reads.
func writeArchive(file string, content artifact, tags []string) error {
	dir, err := os.MkdirTemp("", "image")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	oci, err := layout.Write(dir, empty.Index)
	if err != nil {
		return err
	}
	for _, tag := range tags {
		names := layout.WithAnnotations(map[string]string{"io.containerd.image.name": tag, "org.opencontainers.image.ref.name": tag})
		switch content := content.(type) {
		case v1.Image:
			err = oci.AppendImage(content, names)
		case v1.ImageIndex:
			err = oci.AppendIndex(content, names)
		}
		if err != nil {
			return err
		}
	}
	if image, isSingle := content.(v1.Image); isSingle {
		manifest, err := dockerManifest(image, tags)
		if err != nil {
			return err
		}
		if err := oci.WriteFile("manifest.json", manifest, 0o644); err != nil {
			return err
		}
	}

	out, err := os.Create(file) //nolint:gosec // The caller names it.
	if err != nil {
		return err
	}
	writer := tar.NewWriter(out)
	return errors.Join(writer.AddFS(os.DirFS(dir)), writer.Close(), out.Close())
}

func dockerManifest(image v1.Image, tags []string) ([]byte, error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	blob := func(d v1.Descriptor) string { return path.Join("blobs", d.Digest.Algorithm, d.Digest.Hex) }
	entry := tarball.Descriptor{Config: blob(manifest.Config), RepoTags: tags}
	for _, layer := range manifest.Layers {
		entry.Layers = append(entry.Layers, blob(layer))
	}
	return json.Marshal(tarball.Manifest{entry})
}

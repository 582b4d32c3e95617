package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

// files maps a path in the image to its content.
type files map[string][]byte

// artifact is an image, or an index of them.
type artifact interface {
	mutate.Appendable
	RawManifest() ([]byte, error)
}

func buildAll(architectures, programs []string) (artifact, error) {
	if len(architectures) == 1 {
		return build(architectures[0], programs)
	}
	index := mutate.IndexMediaType(empty.Index, types.OCIImageIndex)
	for _, arch := range architectures {
		image, err := build(arch, programs)
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: arch}}})
	}
	return index, nil
}

func build(arch string, programs []string) (v1.Image, error) {
	base, err := timeZones()
	if err != nil {
		return nil, fmt.Errorf("read time zones: %w", err)
	}
	base["etc/ssl/certs/ca-certificates.crt"] = certificateRoots()

	binaries := files{}
	for _, program := range programs {
		program = strings.ReplaceAll(program, "{arch}", arch)
		if binaries["usr/bin/"+filepath.Base(program)], err = os.ReadFile(program); err != nil { //nolint:gosec // The caller names it.
			return nil, err
		}
	}

	image := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	image, err = mutate.ConfigFile(image, &v1.ConfigFile{
		OS:           "linux",
		Architecture: arch,
		RootFS:       v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint: []string{"/usr/bin/" + filepath.Base(programs[0])},
			Env:        []string{"PATH=/usr/bin"},
			// A number, so that runAsNonRoot passes. Any other UID works too.
			User: "65532:65532",
		},
	})
	if err != nil {
		return nil, err
	}
	if image, err = appendLayer(image, base, 0o644); err != nil {
		return nil, err
	}
	return appendLayer(image, binaries, 0o755)
}

func certificateRoots() []byte {
	var roots []byte
	for root := range bundle.Roots() {
		// A PEM file cannot carry a constraint, and without it the root would be trusted too far.
		if root.Constraint == nil {
			roots = append(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return roots
}

func timeZones() (files, error) {
	goroot, err := exec.CommandContext(context.Background(), "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	archive, err := zip.OpenReader(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "time", "zoneinfo.zip"))
	if err != nil {
		return nil, err
	}
	defer archive.Close()

	zones := files{}
	for _, zone := range archive.File {
		if zones["usr/share/zoneinfo/"+zone.Name], err = fs.ReadFile(archive, zone.Name); err != nil {
			return nil, err
		}
	}
	return zones, nil
}

// appendLayer writes sorted entries without times, so the same files give the same digest.
func appendLayer(image v1.Image, content files, mode int64) (v1.Image, error) {
	headers := map[string]*tar.Header{}
	for name, data := range content {
		headers[name] = &tar.Header{Name: name, Mode: mode, Size: int64(len(data))}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			headers[dir] = &tar.Header{Name: dir + "/", Mode: 0o755, Typeflag: tar.TypeDir}
		}
	}
	var packed bytes.Buffer
	writer := tar.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if err := writer.WriteHeader(headers[name]); err != nil {
			return nil, err
		}
		if _, err := writer.Write(content[name]); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}

	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(packed.Bytes())), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

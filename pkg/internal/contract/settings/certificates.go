package settings

import (
	"bytes"
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/client-go/util/cert"

	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
)

var certificateStart = []byte("-----BEGIN CERTIFICATE-----")

// ParseCertificates reads PEM certificates. Its errors quote nothing, since the text may come from a Secret.
func ParseCertificates(text []byte) ([]*x509.Certificate, error) {
	// A bundle may be joined from several files, each with its own mark.
	text = bytes.ReplaceAll(text, []byte(bom.Mark), nil)
	certificates, err := cert.ParseCertsPEM(text)
	// The PEM reader passes over a damaged block in silence.
	if err != nil || len(certificates) != bytes.Count(text, certificateStart) {
		return nil, errors.New("not valid PEM certificates; each must run from -----BEGIN CERTIFICATE----- to -----END CERTIFICATE-----, unindented")
	}
	return certificates, nil
}

// TrustBundle is the certificates of one ConfigMap or Secret.
type TrustBundle struct {
	Keys         []string // those that hold certificates
	Certificates []*x509.Certificate
}

// ParseTrustBundle reads every key that holds certificates. Other keys, such as a private key, are left out.
func ParseTrustBundle(data map[string][]byte) (TrustBundle, error) {
	var bundle TrustBundle
	keys := slices.Sorted(maps.Keys(data))
	for _, key := range keys {
		if !bytes.Contains(data[key], certificateStart) {
			continue
		}
		certificates, err := ParseCertificates(data[key])
		if err != nil {
			return bundle, fmt.Errorf("key %s: %w", key, err)
		}
		bundle.Keys = append(bundle.Keys, key)
		bundle.Certificates = append(bundle.Certificates, certificates...)
	}
	// An empty object is one whose certificates are yet to be injected.
	if len(keys) > 0 && len(bundle.Keys) == 0 {
		return bundle, fmt.Errorf("no key holds a PEM certificate (keys: %v); add one that starts with %s", keys, certificateStart)
	}
	return bundle, nil
}

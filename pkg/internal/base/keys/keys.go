// Package keys reads the Secret and ConfigMap keys that a spec names.
package keys

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
)

// Kind is Secret or ConfigMap, by the name of its directory in a pod.
type Kind string

// The kinds.
const (
	Secret    Kind = "secrets"
	ConfigMap Kind = "config"
)

// Ref names a key in the namespace of the spec.
type Ref struct {
	Kind      Kind
	Name, Key string
}

// Path is where a pod finds the key, below the directory that it is given.
func (r Ref) Path() string { return string(r.Kind) + "/" + r.Name + "/" + r.Key }

func (r Ref) String() string {
	if r.Kind == Secret {
		return fmt.Sprintf("key %q of secret/%s", r.Key, r.Name)
	}
	return fmt.Sprintf("key %q of configmap/%s", r.Key, r.Name)
}

// Reader returns a key's value, or an error that is fs.ErrNotExist.
type Reader func(Ref) ([]byte, error)

// Dir reads mounted keys, anew each time.
func Dir(root string) Reader {
	return func(ref Ref) ([]byte, error) {
		// This refuses a path with "..", which a parameter could have taken from an event.
		return fs.ReadFile(os.DirFS(root), ref.Path())
	}
}

// Secrets reads from memory. Each key of values is "name/key".
func Secrets(values map[string]string) Reader {
	return func(ref Ref) ([]byte, error) {
		value, exists := values[ref.Name+"/"+ref.Key]
		if !exists || ref.Kind != Secret {
			return nil, fs.ErrNotExist
		}
		return []byte(value), nil
	}
}

// Secret returns a value byte for byte, except for one final line ending, which Argo Events drops too. Without a selector it is "".
func (r Reader) Secret(selector *corev1.SecretKeySelector) (string, error) {
	if selector == nil {
		return "", nil
	}
	return r.text(Ref{Secret, selector.Name, selector.Key})
}

// Document is Secret for text that the caller parses, such as PEM or a URL. It also drops a byte-order mark.
func (r Reader) Document(selector *corev1.SecretKeySelector) (string, error) {
	text, err := r.Secret(selector)
	return bom.Trim(text), err
}

// ConfigMap is Document for a ConfigMap.
func (r Reader) ConfigMap(selector *corev1.ConfigMapKeySelector) (string, error) {
	if selector == nil {
		return "", nil
	}
	text, err := r.text(Ref{ConfigMap, selector.Name, selector.Key})
	return bom.Trim(text), err
}

func (r Reader) text(ref Ref) (string, error) {
	value, err := r(ref)
	if err != nil {
		return "", fmt.Errorf("read %s: %w", ref, err)
	}
	if line, ended := strings.CutSuffix(string(value), "\n"); ended {
		return strings.TrimSuffix(line, "\r"), nil
	}
	return string(value), nil
}

// BasicAuth returns a name and a password, which are empty without auth.
func (r Reader) BasicAuth(auth *eventsv1alpha1.BasicAuth) (username, password string, err error) {
	if auth == nil {
		return "", "", nil
	}
	username, usernameErr := r.Secret(auth.Username)
	password, passwordErr := r.Secret(auth.Password)
	return username, password, cmp.Or(usernameErr, passwordErr)
}

// KeyPair returns a certificate with its key.
func (r Reader) KeyPair(certificate, key *corev1.SecretKeySelector) (tls.Certificate, error) {
	certificatePEM, certificateErr := r.Document(certificate)
	keyPEM, keyErr := r.Document(key)
	if err := cmp.Or(certificateErr, keyErr); err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair([]byte(certificatePEM), []byte(keyPEM))
}

// TLS returns a client's configuration, which is nil without spec.
func (r Reader) TLS(spec *eventsv1alpha1.TLS) (*tls.Config, error) {
	if spec == nil {
		return nil, nil //nolint:nilnil // Clients take nil for no TLS.
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12, InsecureSkipVerify: spec.InsecureSkipVerify} //nolint:gosec // The user asks for it.
	if spec.CACertSecret != nil {
		roots, err := r.Document(spec.CACertSecret)
		if err != nil {
			return nil, err
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM([]byte(roots)) {
			return nil, errors.New("caCertSecret holds no PEM certificate")
		}
	}
	if spec.ClientCertSecret != nil {
		pair, err := r.KeyPair(spec.ClientCertSecret, spec.ClientKeySecret)
		if err != nil {
			return nil, fmt.Errorf("clientCertSecret and clientKeySecret: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}

package eventbuscontroller

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"slices"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

const (
	authorityLifetime   = 10 * 365 * 24 * time.Hour
	certificateLifetime = 365 * 24 * time.Hour
	// renewBefore is how long before its end a certificate is replaced.
	renewBefore = certificateLifetime / 3
	// backdating allows for nodes whose clocks are behind.
	backdating = time.Hour

	// The keys of the server Secret that hold the authority.
	signerCertKey = "signer-cert"
	signerKeyKey  = "signer-key"
)

// certificatePrefixes has one for the client port and one for routes.
var certificatePrefixes = []string{"", busspec.RoutePrefix}

// renewCertificates replaces, in a server Secret's data, the certificates that are missing, damaged or
// near their end. Sound ones stay, also those that Argo made. It returns when the next is due.
func renewCertificates(data map[string][]byte, host, domain string) (due time.Time, err error) {
	due = time.Now().Add(certificateLifetime)
	for _, prefix := range certificatePrefixes {
		dialled := host
		if prefix == busspec.RoutePrefix {
			dialled = "server." + host
		}
		if time.Until(validUntil(data, prefix, dialled)) <= renewBefore {
			if err := issue(data, prefix, []string{host, "*." + host, host + "." + domain, "*." + host + "." + domain}); err != nil {
				return due, fmt.Errorf("issue a certificate: %w", err)
			}
		}
		if next := validUntil(data, prefix, dialled).Add(-renewBefore); next.Before(due) {
			due = next
		}
	}
	return due, nil
}

// validUntil returns zero for a certificate that a peer would refuse now.
func validUntil(data map[string][]byte, prefix, dialled string) time.Time {
	pair, err := tls.X509KeyPair(data[prefix+busspec.CertKey], data[prefix+busspec.PrivateKeyKey])
	roots := x509.NewCertPool()
	if err != nil || !roots.AppendCertsFromPEM(data[prefix+busspec.CACertKey]) {
		return time.Time{}
	}
	if _, err := pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: dialled}); err != nil {
		return time.Time{}
	}
	return pair.Leaf.NotAfter
}

func issue(data map[string][]byte, prefix string, hosts []string) error {
	authority, err := tls.X509KeyPair(data[signerCertKey], data[signerKeyKey])
	if err != nil || time.Until(authority.Leaf.NotAfter) <= certificateLifetime {
		template := &x509.Certificate{IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign}
		template.Subject.CommonName = "millrace-eventbus-" + rand.Text()
		if data[signerCertKey], data[signerKeyKey], err = sign(template, authorityLifetime, nil); err != nil {
			return err
		}
		return issue(data, prefix, hosts)
	}

	template := &x509.Certificate{
		DNSNames:    hosts,
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	template.Subject.CommonName = "millrace-eventbus"
	if data[prefix+busspec.CertKey], data[prefix+busspec.PrivateKeyKey], err = sign(template, certificateLifetime, &authority); err != nil {
		return err
	}
	// An earlier authority stays trusted until it expires, so servers and clients may reload in any order.
	earlier, _ := cert.ParseCertsPEM(data[prefix+busspec.CACertKey]) // A damaged bundle starts afresh.
	earlier = slices.DeleteFunc(earlier, func(c *x509.Certificate) bool { return c.Equal(authority.Leaf) || time.Now().After(c.NotAfter) })
	data[prefix+busspec.CACertKey], err = cert.EncodeCertificates(append(earlier, authority.Leaf)...)
	return err
}

// sign makes a key and its certificate, which without an authority signs itself.
func sign(template *x509.Certificate, lifetime time.Duration, authority *tls.Certificate) (certificatePEM, keyPEM []byte, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-backdating), time.Now().Add(lifetime)
	authority = cmp.Or(authority, &tls.Certificate{Leaf: template, PrivateKey: key})
	signed, err := x509.CreateCertificate(rand.Reader, template, authority.Leaf, key.Public(), authority.PrivateKey)
	if err != nil {
		return nil, nil, err
	}
	keyPEM, err = keyutil.MarshalPrivateKeyToPEM(key)
	return pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: signed}), keyPEM, err
}

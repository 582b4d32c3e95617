// Package certificates issues and renews the TLS certificates that the operator keeps in Secrets.
package certificates

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/crypto"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// SignerLifetime is that of an authority.
	SignerLifetime = 10 * 365 * 24 * time.Hour
	// Lifetime is that of the certificates that it signs.
	Lifetime = 365 * 24 * time.Hour
	// RenewBefore is how long before its end a certificate is replaced.
	RenewBefore = Lifetime / 3
	// backdating allows for nodes whose clocks are behind.
	backdating = time.Hour

	// SignerCertKey holds the authority of all certificates in a Secret.
	SignerCertKey = "signer-cert"
	// SignerKeyKey holds its private key.
	SignerKeyKey = "signer-key"
)

// Certificate describes one for servers that are also each other's clients.
type Certificate struct {
	CommonName string
	Hosts      []string
	// Dialled is the name for which a stored certificate must be valid.
	Dialled string
	// The keys of the Secret that hold the certificate, its private key, and the authorities to trust.
	CertKey, PrivateKeyKey, BundleKey string
}

// Renew replaces the certificate in a Secret's data if it is missing, damaged or near its end. A sound one stays,
// whoever made it. Renew returns when it is next due.
func (c Certificate) Renew(data map[string][]byte) (due time.Time, err error) {
	if time.Until(c.ValidUntil(data)) <= RenewBefore {
		if err := c.issue(data); err != nil {
			return due, fmt.Errorf("issue a certificate: %w", err)
		}
	}
	return c.ValidUntil(data).Add(-RenewBefore), nil
}

// ValidUntil returns when the stored certificate expires, or zero if a peer would refuse it now.
func (c Certificate) ValidUntil(data map[string][]byte) time.Time {
	pair, err := tls.X509KeyPair(data[c.CertKey], data[c.PrivateKeyKey])
	roots := x509.NewCertPool()
	if err != nil || !roots.AppendCertsFromPEM(data[c.BundleKey]) {
		return time.Time{}
	}
	if _, err := pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: c.Dialled}); err != nil {
		return time.Time{}
	}
	return pair.Leaf.NotAfter
}

func (c Certificate) issue(data map[string][]byte) error {
	signer, err := c.ensureSigner(data)
	if err != nil {
		return err
	}
	issued, err := signer.MakeServerCertForDuration(sets.New(c.Hosts...), Lifetime, func(template *x509.Certificate) error {
		template.Subject.CommonName, template.NotBefore = c.CommonName, time.Now().Add(-backdating)
		template.ExtKeyUsage = append(template.ExtKeyUsage, x509.ExtKeyUsageClientAuth)
		template.SignatureAlgorithm = x509.UnknownSignatureAlgorithm // The library assumes RSA, but a stored signer may be ECDSA.
		return nil
	})
	if err != nil {
		return err
	}
	data[c.CertKey], data[c.PrivateKeyKey], err = issued.GetPEMBytes()
	if err != nil {
		return err
	}
	// An earlier authority stays trusted until it expires, so servers and clients may reload in any order.
	authority := signer.Config.Certs[0]
	earlier, _ := crypto.CertsFromPEM(data[c.BundleKey]) // A damaged bundle starts afresh.
	earlier = slices.DeleteFunc(crypto.FilterExpiredCerts(earlier...), authority.Equal)
	data[c.BundleKey], err = crypto.EncodeCertificates(append(earlier, authority)...)
	return err
}

// ensureSigner returns the stored authority. It first replaces one that would not outlast a new certificate.
func (c Certificate) ensureSigner(data map[string][]byte) (*crypto.CA, error) {
	signer, err := crypto.GetCAFromBytes(data[SignerCertKey], data[SignerKeyKey])
	if err == nil && time.Until(signer.Config.Certs[0].NotAfter) > Lifetime {
		return signer, nil
	}
	backdated := func() time.Time { return time.Now().Add(-backdating) }
	made, err := crypto.UnsafeMakeSelfSignedCAConfigForDurationAtTime(c.CommonName+"-"+rand.Text(), backdated, SignerLifetime+backdating)
	if err != nil {
		return nil, err
	}
	data[SignerCertKey], data[SignerKeyKey], err = made.GetPEMBytes()
	return &crypto.CA{Config: made, SerialGenerator: &crypto.RandomSerialGenerator{}}, err
}

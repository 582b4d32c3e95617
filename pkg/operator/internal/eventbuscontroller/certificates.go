package eventbuscontroller

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/crypto"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/busspec"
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
			if err := issue(data, prefix, sets.New(host, "*."+host, host+"."+domain, "*."+host+"."+domain)); err != nil {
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

func issue(data map[string][]byte, prefix string, hosts sets.Set[string]) error {
	authority, err := authorityOf(data)
	if err != nil {
		return err
	}
	issued, err := authority.MakeServerCertForDuration(hosts, certificateLifetime, func(c *x509.Certificate) error {
		c.NotBefore = c.NotBefore.Add(-backdating)
		c.ExtKeyUsage = append(c.ExtKeyUsage, x509.ExtKeyUsageClientAuth)
		return nil
	})
	if err != nil {
		return err
	}
	if data[prefix+busspec.CertKey], data[prefix+busspec.PrivateKeyKey], err = issued.GetPEMBytes(); err != nil {
		return err
	}

	// An earlier authority stays trusted until it expires, so servers and clients may reload in any order.
	earlier, _ := crypto.CertsFromPEM(data[prefix+busspec.CACertKey]) // A damaged bundle starts afresh.
	earlier = slices.DeleteFunc(crypto.FilterExpiredCerts(earlier...), authority.Config.Certs[0].Equal)
	data[prefix+busspec.CACertKey], err = crypto.EncodeCertificates(append(earlier, authority.Config.Certs[0])...)
	return err
}

// authorityOf makes a new one if there is none that outlives a new certificate.
func authorityOf(data map[string][]byte) (*crypto.CA, error) {
	authority, err := crypto.GetCAFromBytes(data[signerCertKey], data[signerKeyKey])
	if err == nil && time.Until(authority.Config.Certs[0].NotAfter) > certificateLifetime {
		return authority, nil
	}
	start := func() time.Time { return time.Now().Add(-backdating) }
	made, err := crypto.UnsafeMakeSelfSignedCAConfigForDurationAtTime(fmt.Sprint("millrace-eventbus-", time.Now().Unix()), start, authorityLifetime)
	if err != nil {
		return nil, err
	}
	if data[signerCertKey], data[signerKeyKey], err = made.GetPEMBytes(); err != nil {
		return nil, err
	}
	return crypto.GetCAFromBytes(data[signerCertKey], data[signerKeyKey])
}

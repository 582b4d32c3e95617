package certificates

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

var bus = Certificate{CommonName: "bus", Hosts: []string{"bus.ns.svc"}, Dialled: "bus.ns.svc", CertKey: "cert", PrivateKeyKey: "key", BundleKey: "ca"}

// storedWithECDSA returns a Secret's data as earlier releases wrote it.
func storedWithECDSA(t *testing.T) map[string][]byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	require.NoError(t, err)
	signer := &x509.Certificate{Subject: pkix.Name{CommonName: "signer"}, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign}
	sign := func(template *x509.Certificate, lifetime time.Duration) []byte {
		template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(lifetime)
		signed, err := x509.CreateCertificate(rand.Reader, template, signer, key.Public(), key)
		require.NoError(t, err)
		return pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: signed})
	}
	authority := sign(signer, SignerLifetime)
	leaf := sign(&x509.Certificate{DNSNames: bus.Hosts, KeyUsage: x509.KeyUsageDigitalSignature}, Lifetime)
	return map[string][]byte{SignerCertKey: authority, SignerKeyKey: keyPEM, "ca": authority, "cert": leaf, "key": keyPEM}
}

func TestAStoredECDSACertificateStaysUntilItIsDueAndItsSignerThenSignsTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stored := storedWithECDSA(t)
		data := maps.Clone(stored)
		due, err := bus.Renew(data)
		require.NoError(t, err)
		assert.Equal(t, stored, data)
		assert.Equal(t, Lifetime-RenewBefore, time.Until(due))

		time.Sleep(time.Until(due))
		_, err = bus.Renew(data)
		require.NoError(t, err)
		assert.Equal(t, Lifetime, time.Until(bus.ValidUntil(data)))
		assert.Equal(t, stored[SignerCertKey], data[SignerCertKey])
		assert.Equal(t, stored["ca"], data["ca"], "clients need no new authority")
	})
}

func TestANewCertificateServesAsAClientsOnANodeWhoseClockIsBehind(t *testing.T) {
	data := map[string][]byte{}
	_, err := bus.Renew(data)
	require.NoError(t, err)
	chain, err := cert.ParseCertsPEM(data["cert"])
	require.NoError(t, err)
	roots, err := cert.NewPoolFromBytes(data["ca"])
	require.NoError(t, err)
	_, err = chain[0].Verify(x509.VerifyOptions{
		Roots: roots, CurrentTime: time.Now().Add(-30 * time.Minute), KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
	assert.NoError(t, err)
}

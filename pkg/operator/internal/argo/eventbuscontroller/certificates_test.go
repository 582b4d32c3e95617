package eventbuscontroller

import (
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/certificates"
)

func validUntil(data map[string][]byte, prefix, dialled string) time.Time {
	c := certificateOf(prefix, "", "")
	c.Dialled = dialled
	return c.ValidUntil(data)
}

func TestOverTheYearsEachCertificateIsRenewedEarlyAndTheOneBeforeStaysTrusted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const host = "bus.ns.svc"
		data, authorities := map[string][]byte{}, map[string]bool{}
		for end := time.Now().Add(certificates.SignerLifetime); time.Now().Before(end); {
			before := maps.Clone(data)
			due, err := renewCertificates(data, host, "cluster.local")
			require.NoError(t, err)
			require.NotEqual(t, before["cert"], data["cert"])
			authorities[string(data[certificates.SignerCertKey])] = true

			for _, prefix := range certificatePrefixes {
				assert.WithinDuration(t, due.Add(certificates.RenewBefore), validUntil(data, prefix, "pod."+host), 0)
			}
			if before["ca-cert"] = data["ca-cert"]; len(before) > 1 {
				assert.NotZero(t, validUntil(before, "", host))
			}
			time.Sleep(time.Until(due))
		}
		assert.Len(t, authorities, 2)
	})
}

func TestASoundCertificateStaysAndADamagedOneIsReplaced(t *testing.T) {
	data := map[string][]byte{}
	_, err := renewCertificates(data, "bus.ns.svc", "cluster.local")
	require.NoError(t, err)
	before := maps.Clone(data)
	// As in a Secret that Argo made, the authority's key is not there.
	delete(data, certificates.SignerKeyKey)
	data["cluster-cert"] = []byte("damaged")

	_, err = renewCertificates(data, "bus.ns.svc", "cluster.local")
	require.NoError(t, err)
	assert.Equal(t, before["cert"], data["cert"])
	assert.NotZero(t, validUntil(data, "cluster-", "pod.bus.ns.svc"))
}

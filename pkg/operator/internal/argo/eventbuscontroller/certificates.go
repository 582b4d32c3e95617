package eventbuscontroller

import (
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/certificates"
)

// certificatePrefixes has one for the client port and one for routes.
var certificatePrefixes = []string{"", busspec.RoutePrefix}

func certificateOf(prefix, host, domain string) certificates.Certificate {
	c := certificates.Certificate{
		CommonName: "millrace-eventbus",
		Hosts:      []string{host, "*." + host, host + "." + domain, "*." + host + "." + domain},
		Dialled:    host,
		CertKey:    prefix + busspec.CertKey, PrivateKeyKey: prefix + busspec.PrivateKeyKey, BundleKey: prefix + busspec.CACertKey,
	}
	if prefix == busspec.RoutePrefix {
		c.Dialled = "server." + host
	}
	return c
}

// renewCertificates renews those in a server Secret's data, and returns when the next is due.
func renewCertificates(data map[string][]byte, host, domain string) (time.Time, error) {
	var dues []time.Time
	for _, prefix := range certificatePrefixes {
		due, err := certificateOf(prefix, host, domain).Renew(data)
		if err != nil {
			return due, err
		}
		dues = append(dues, due)
	}
	return slices.MinFunc(dues, time.Time.Compare), nil
}

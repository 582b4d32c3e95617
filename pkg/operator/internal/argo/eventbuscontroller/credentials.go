package eventbuscontroller

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/certificates"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// manageCredentials keeps what cannot be made anew, the password and the store's key, in both Secrets.
// So either can be deleted, and is restored from the other.
func (c *busController) manageCredentials(ctx context.Context, p parts) error {
	ctx = revision.WithoutBodyLogs(ctx)
	clientBase := &corev1.Secret{ObjectMeta: *p.identity(clientSecretSuffix)}
	client, exists, err := c.secrets.Find(ctx, clientBase)
	if err != nil {
		return err
	}
	if !exists {
		client = clientBase
	}

	server, err := c.secrets.Edit(ctx, &corev1.Secret{ObjectMeta: *p.identity(serverSecretSuffix)}, func(server *corev1.Secret) error {
		if server.Data == nil {
			server.Data = map[string][]byte{}
		}
		if key := takeover.QuotedStoreKey(ctx, c.cluster, server.Namespace, server.Name, p.name(configSuffix)); key != nil {
			server.Data[busspec.EncryptionKey] = key
		}
		fill := func(key, fresh string) {
			for _, value := range [][]byte{server.Data[key], client.Data[key], []byte(fresh)} {
				if len(value) > 0 {
					server.Data[key] = value
					return
				}
			}
		}
		fill(busspec.ClientAuthKey, fmt.Sprintf("username: client\npassword: p%s\n", rand.Text()))
		fill(busspec.EncryptionKey, rand.Text())
		// Running servers present certificates of the authority that clients know, until they have reloaded.
		for _, prefix := range certificatePrefixes {
			fill(prefix+busspec.CACertKey, string(client.Data[busspec.CACertKey]))
		}
		due, err := renewCertificates(server.Data, p.host(), p.installation.Domain)
		sweep.After(ctx, time.Until(due))
		return err
	})
	if err != nil {
		return err
	}
	_, err = c.secrets.Edit(ctx, clientBase, func(client *corev1.Secret) error {
		client.Data = map[string][]byte{}
		for _, key := range []string{busspec.ClientAuthKey, busspec.CACertKey, busspec.EncryptionKey} {
			client.Data[key] = server.Data[key]
		}
		return nil
	})
	return err
}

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

package nats

import (
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/certificates"
)

type identity struct {
	nkeys.KeyPair
	public, seed string
}

func newIdentity(t *testing.T, kind nkeys.PrefixByte) identity {
	pair, err := nkeys.CreatePair(kind)
	require.NoError(t, err)
	public, err := pair.PublicKey()
	require.NoError(t, err)
	seed, err := pair.Seed()
	require.NoError(t, err)
	return identity{pair, public, string(seed)}
}

func credential(t *testing.T, account identity) string {
	user := newIdentity(t, nkeys.PrefixByteUser)
	token, err := jwt.NewUserClaims(user.public).Encode(account)
	require.NoError(t, err)
	file, err := jwt.FormatUserConfig(token, []byte(user.seed))
	require.NoError(t, err)
	return string(file)
}

func TestEachKindOfLoginWorksAndAWrongOneIsReported(t *testing.T) {
	t.Parallel()
	type auth = eventsv1alpha1.NATSAuth
	secret := keystest.Secret
	user, stranger := newIdentity(t, nkeys.PrefixByteUser), newIdentity(t, nkeys.PrefixByteUser)
	operator, account := newIdentity(t, nkeys.PrefixByteOperator), newIdentity(t, nkeys.PrefixByteAccount)
	accountToken, err := jwt.NewAccountClaims(account.public).Encode(operator)
	require.NoError(t, err)
	resolver := &server.MemAccResolver{}
	require.NoError(t, resolver.Store(account.public, accountToken))

	for name, c := range map[string]struct {
		server       *server.Options
		right, wrong auth
	}{
		"basic": {&server.Options{Username: "ada", Password: "right"}, auth{Basic: keystest.Login("ada", "right\n")}, auth{Basic: keystest.Login("ada", "wrong")}},
		"token": {&server.Options{Authorization: "right"}, auth{Token: secret("right")}, auth{Token: secret("wrong")}},
		"nkey":  {&server.Options{Nkeys: []*server.NkeyUser{{Nkey: user.public}}}, auth{NKey: secret(user.seed)}, auth{NKey: secret(stranger.seed)}},
		"credential": {
			&server.Options{TrustedKeys: []string{operator.public}, AccountResolver: resolver},
			auth{Credential: secret(credential(t, account))},
			auth{Credential: secret(credential(t, newIdentity(t, nkeys.PrefixByteAccount)))},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			spec := specFor(serve(t, *c.server).ClientURL())
			spec.Auth = &c.right
			listen(t, spec)
			spec.Auth = &c.wrong
			_ = sourcetest.StartNew(t, New, spec).AwaitFailure("Authorization Violation")
		})
	}
}

func TestADamagedSeedFailsTheConstructorWithoutBeingQuoted(t *testing.T) {
	t.Parallel()
	spec := specFor(loopback)
	spec.Auth = &eventsv1alpha1.NATSAuth{NKey: keystest.Secret("SUDAMAGED")}
	_, err := New(sourcetest.Env(), spec)
	require.ErrorContains(t, err, "nkey holds no user's seed")
	assert.NotContains(t, err.Error(), "DAMAGED")
}

func TestAForbiddenSubjectIsReported(t *testing.T) {
	t.Parallel()
	rights := &server.Permissions{Subscribe: &server.SubjectPermission{Allow: []string{"invoices"}}}
	s := serve(t, server.Options{Users: []*server.User{{Username: "ada", Password: "right", Permissions: rights}}})
	_ = sourcetest.StartNew(t, New, specFor("ada:right@"+s.Addr().String())).AwaitFailure("subscribe to orders.*: nats: permissions violation")
}

func TestTheServerIsVerifiedAndTheClientCertificateIsAlwaysSent(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, loopback)
	spec := specFor(serve(t, server.Options{TLSConfig: set.Config(t), TLSVerify: true}).Addr().String())
	spec.TLS = keystest.TLS(set)
	listen(t, spec)

	spec.TLS.CACertSecret = nil
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("unknown authority")
	spec.TLS.InsecureSkipVerify = true
	listen(t, spec)

	spec.URL = serve(t, server.Options{}).ClientURL()
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("secure connection not available")
}

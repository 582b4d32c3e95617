package keys

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

func selector(key string) *corev1.SecretKeySelector {
	return &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "s"}, Key: key}
}

func TestAPasswordArrivesByteForByte(t *testing.T) {
	for _, value := range []string{"\ufeffsesame", "\ufeff", "a\ufeffb", " a\tb ", "\x00\xff\xfe", "a\r", "\na\r\nb"} {
		reader := Secrets(map[string]string{"s/k": value})
		username, password, err := reader.BasicAuth(&eventsv1alpha1.BasicAuth{Username: selector("k"), Password: selector("k")})
		require.NoError(t, err)
		assert.Equal(t, []string{value, value}, []string{username, password})
	}
}

func TestOnlyOneFinalLineEndingIsDropped(t *testing.T) {
	for stored, want := range map[string]string{"a\n": "a", "a\r\n": "a", "a\n\n": "a\n", "\ufeffa\n": "\ufeffa"} {
		value, err := Secrets(map[string]string{"s/k": stored}).Secret(selector("k"))
		require.NoError(t, err)
		assert.Equal(t, want, value)
	}
}

func TestCertificatesAndConfigMapsMayStartWithAByteOrderMark(t *testing.T) {
	certificate, key, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	require.NoError(t, err)
	files := map[string]string{"cert": string(certificate), "key": string(key), "text": "plain"}
	reader := Reader(func(ref Ref) ([]byte, error) { return []byte("\ufeff" + files[ref.Key]), nil })

	config, err := reader.TLS(&eventsv1alpha1.TLS{CACertSecret: selector("cert"), ClientCertSecret: selector("cert"), ClientKeySecret: selector("key")})
	require.NoError(t, err)
	assert.Len(t, config.Certificates[0].Certificate, 2)

	text, err := reader.ConfigMap(&corev1.ConfigMapKeySelector{Key: "text"})
	require.NoError(t, err)
	assert.Equal(t, "plain", text)
}

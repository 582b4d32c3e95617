package brokers

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// MosquittoServer is an MQTT broker. It keeps nothing over a restart.
type MosquittoServer struct {
	*Process

	// Address is host:port, and so is TLSAddress, with WithTLS.
	Address, TLSAddress string
}

// Mosquitto starts a broker on the IP address. It admits Username, and clients that give no name.
func Mosquitto(t testing.TB, address string, options ...Option) *MosquittoServer {
	t.Helper()
	port := FreePort(t, address)
	s := &MosquittoServer{Process: newProcess(t), Address: hostPort(address, port)}
	output, err := exec.CommandContext(t.Context(), "mosquitto_passwd", "-b", s.write("passwords", ""), Username, Password).CombinedOutput()
	require.NoError(t, err, "run hack/brokers to install it\n%s", output)
	// Started by root, it would become a user who cannot read its directory. For others the first line does nothing.
	config := fmt.Sprintf("user root\nallow_anonymous true\npassword_file %s\nlistener %d %s\n", s.path("passwords"), port, address)
	if set := apply(options).tls; set != nil {
		port := FreePort(t, address)
		ca, certificate, key := s.writeTLS(set)
		config += fmt.Sprintf("listener %d %s\nrequire_certificate true\ncafile %s\ncertfile %s\nkeyfile %s\n", port, address, ca, certificate, key)
		s.TLSAddress = hostPort(address, port)
	}
	s.command, s.isReady = []string{program("mosquitto"), "-c", s.write("mosquitto.conf", config)}, accepts(s.Address, s.TLSAddress)
	s.Start()
	return s
}

// URL is that of the plain port, without credentials.
func (s *MosquittoServer) URL() string { return "tcp://" + s.Address }

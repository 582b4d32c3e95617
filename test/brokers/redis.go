package brokers

import "fmt"

// RedisServer is a redis-server. It keeps over a restart only what a client has told it to SAVE.
type RedisServer struct {
	*Process

	// Address is host:port, and so is TLSAddress, with WithTLS.
	Address, TLSAddress string
}

// Redis starts a server on the IP address.
func Redis(t Owner, address string, options ...Option) *RedisServer {
	t.Helper()
	port := FreePort(t, address)
	s := &RedisServer{Process: newProcess(t), Address: hostPort(address, port)}
	config := fmt.Sprintf("bind %s\nport %d\nsave \"\"\nrequirepass %s\nuser %s on >%[3]s ~* &* +@all\n", address, port, Password, Username)
	if set := apply(options).tls; set != nil {
		port := FreePort(t, address)
		ca, certificate, key := s.writeTLS(set)
		config += fmt.Sprintf("tls-port %d\ntls-ca-cert-file %s\ntls-cert-file %s\ntls-key-file %s\n", port, ca, certificate, key)
		s.TLSAddress = hostPort(address, port)
	}
	s.command, s.isReady = []string{"redis-server", s.write("redis.conf", config)}, accepts(s.Address, s.TLSAddress)
	s.Start()
	return s
}

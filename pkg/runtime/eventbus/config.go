package eventbus

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const (
	account       = "js"
	systemAccount = "sys"
	// defaultFileStore is far above a volume's size, since each channel's store reserves its limit of it. See watchSpace.
	defaultFileStore = 1 << 40
	// compactInterval is how often the server rewrites the blocks that a purge has left less than half full.
	compactInterval = 20 * time.Second
	// maxPending is what may wait for one client before it is dropped. A Sensor may ask for 4 MiB for each trigger at once.
	maxPending = 512 << 20
	// handshakeSeconds suits a server that is short of CPU.
	handshakeSeconds = 5
	// lameDuckGrace is how long a server that is leaving goes on acknowledging after it has told its clients.
	lameDuckGrace = time.Second
)

// files is the content of the configuration directory. A file that is missing is empty.
type files struct {
	server, clientAuth, encryption string
	client, route                  pemFiles
}

type pemFiles struct{ cert, key, ca string }

func readFiles(dir string) files {
	// The kubelet swaps this symlink, so its target has the files of one version.
	if target, err := filepath.EvalSymlinks(filepath.Join(dir, "..data")); err == nil {
		dir = target
	}
	read := func(name string) string {
		content, _ := os.ReadFile(filepath.Join(dir, name)) //nolint:gosec // The names are constants.
		return string(content)
	}
	readPEM := func(prefix string) pemFiles {
		return pemFiles{read(prefix + busspec.CertKey), read(prefix + busspec.PrivateKeyKey), read(prefix + busspec.CACertKey)}
	}
	return files{read(busspec.ServerKey), read(busspec.ClientAuthKey), read(busspec.EncryptionKey), readPEM(""), readPEM(busspec.RoutePrefix)}
}

// config is files that have been parsed.
type config struct {
	busspec.Server
	files              files
	stream             busspec.Stream
	username, password string
}

func parse(files files) (c *config, err error) {
	c = &config{files: files}
	if err := json.Unmarshal([]byte(files.server), &c.Server); err != nil {
		return nil, fmt.Errorf("%s: %w", busspec.ServerKey, err)
	}
	if c.stream, err = busspec.ParseStream(c.StreamConfig); err != nil {
		return nil, fmt.Errorf("streamConfig: %w", err)
	}
	if c.username, c.password, err = jsbus.ParseLogin(files.clientAuth); err != nil {
		return nil, fmt.Errorf("%s %w", busspec.ClientAuthKey, err)
	}
	if files.encryption == "" {
		return nil, errors.New(busspec.EncryptionKey + " is missing or empty")
	}
	return c, nil
}

// parseSettings returns options that have only the accounts and the jetstream block.
func (c *config) parseSettings() (*server.Options, error) {
	o := &server.Options{}
	// Secrets stay out of the text, which the parser quotes in its errors.
	text := fmt.Sprintf("jetstream {%s\n}\nsystem_account: %s\naccounts { %[2]s {}, %s { jetstream: true } }\n", c.Settings, systemAccount, account)
	if err := o.ProcessConfigString(text); err != nil {
		return nil, fmt.Errorf("settings: %w", err)
	}
	return o, nil
}

// maxFileStore returns max_file_store from the settings, or 0.
func (c *config) maxFileStore() int64 {
	if o, err := c.parseSettings(); err == nil {
		return max(o.JetStreamMaxStore, 0)
	}
	return 0
}

// syncsInGroups tells whether a server needs a groupSync, and so a relay.
func syncsInGroups(o *server.Options) bool { return o.SyncAlways && len(o.Routes) == 0 }

// serverOptions returns new options for each use, since a server keeps and changes them.
func (c *config) serverOptions(options Options) (*server.Options, error) {
	if err := checkStore(options.StoreDir, len(c.Routes) > 0); err != nil {
		return nil, err
	}
	o, err := c.parseSettings()
	if err != nil {
		return nil, err
	}
	for _, a := range o.Accounts {
		if a.Name == account {
			o.Users = []*server.User{{Username: c.username, Password: c.password, Account: a}}
			if err := protectStream(a); err != nil {
				return nil, err
			}
		}
	}
	if o.SyncAlways || o.SyncInterval == 0 {
		o.SyncAlways, o.SyncInterval = options.InProcess == nil || !options.InProcess.Temporary, compactInterval
	}
	o.ServerName, o.NoSigs, o.NoLog, o.Debug, o.Trace = options.Name, true, true, c.Debug, c.Trace
	// Monitoring would otherwise follow Host, which is loopback behind the relay.
	o.Host, o.Port, o.HTTPHost, o.HTTPPort = options.Host, options.ClientPort, cmp.Or(options.Host, server.DEFAULT_HOST), options.MonitorPort
	o.ClientAdvertise, o.MaxPayload = net.JoinHostPort(options.Advertise, strconv.Itoa(options.ClientPort)), c.MaxPayload
	o.StoreDir, o.JetStreamKey, o.JetStreamMaxStore = options.StoreDir, c.files.encryption, cmp.Or(o.JetStreamMaxStore, defaultFileStore)
	o.MaxPending, o.WriteDeadline = maxPending, relayWriteTimeout
	o.LameDuckGracePeriod, o.LameDuckDuration = lameDuckGrace, lameDuckGrace+lameDuckGrace/10
	if o.SyncAlways && len(c.Routes) == 0 {
		o.Host, o.Port = inprocess.Host, server.RANDOM_PORT // The relay has the clients' port.
	}
	if options.InProcess != nil {
		o.ClientAdvertise = ""
		return o, nil
	}

	o.TLSTimeout = handshakeSeconds
	if o.TLSConfig, err = c.files.client.tlsConfig(""); err != nil || len(c.Routes) == 0 {
		return o, err
	}
	for _, route := range c.Routes {
		parsed, err := url.Parse(route)
		if err != nil {
			return nil, fmt.Errorf("routes: %w", err)
		}
		o.Routes = append(o.Routes, parsed)
	}
	o.Cluster = server.ClusterOpts{
		Name: c.Cluster, Host: options.Host, Port: options.RoutePort, TLSTimeout: handshakeSeconds,
		Advertise: net.JoinHostPort(options.Advertise, strconv.Itoa(options.RoutePort)),
	}
	o.Cluster.TLSConfig, err = c.files.routeTLSConfig()
	return o, err
}

func (p pemFiles) tlsConfig(prefix string) (*tls.Config, error) {
	pair, err := tls.X509KeyPair([]byte(p.cert), []byte(p.key))
	if err != nil {
		return nil, fmt.Errorf("%s and %s: %w", prefix+busspec.CertKey, prefix+busspec.PrivateKeyKey, err)
	}
	return &tls.Config{MinVersion: tls.VersionTLS12, Certificates: []tls.Certificate{pair}}, nil
}

// routeTLSConfig is for both ends of a connection between servers, each of which shows its certificate.
func (f files) routeTLSConfig() (*tls.Config, error) {
	config, err := f.route.tlsConfig(busspec.RoutePrefix)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM([]byte(f.route.ca)) {
		return nil, errors.New(busspec.RoutePrefix + busspec.CACertKey + " holds no PEM certificate")
	}
	config.RootCAs, config.ClientCAs, config.ClientAuth = roots, roots, tls.RequireAndVerifyClientCert
	return config, nil
}

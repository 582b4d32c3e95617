package operator

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/cert"
	"k8s.io/component-base/metrics/legacyregistry"
	_ "k8s.io/component-base/metrics/prometheus/clientgo" // The metrics of requests, queues and elections.
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	mountedCertificates = "/var/run/secrets/serving-cert"
	metricsPath         = "/metrics"
	reviewTimeout       = 5 * time.Second
)

// serve answers for health and metrics, over HTTPS, until ctx ends. It returns once it listens.
func (p process) serve(ctx context.Context, kube kubernetes.Interface) error {
	certificate, err := p.certificate()
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.listen)
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           newHandler(kube),
		TLSConfig:         &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: certificate},
		Protocols:         new(http.Protocols),
		ErrorLog:          log.New(debugLog{}, "", 0),
		ReadHeaderTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
	}
	server.Protocols.SetHTTP1(true)
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() {
		if err := server.ServeTLS(listener, "", ""); !errors.Is(err, http.ErrServerClosed) {
			klog.ErrorS(err, "Health and metrics are no longer served")
		}
	}()
	return nil
}

// debugLog takes the server's complaints about its clients, such as a failed handshake.
type debugLog struct{}

func (debugLog) Write(line []byte) (int, error) {
	klog.V(4).Info(string(line))
	return len(line), nil
}

// certificate returns the mounted serving certificate, which it reads for each connection and so follows, or makes one.
func (p process) certificate() (func(*tls.ClientHelloInfo) (*tls.Certificate, error), error) {
	mounted := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		pair, err := tls.LoadX509KeyPair(filepath.Join(mountedCertificates, corev1.TLSCertKey), filepath.Join(mountedCertificates, corev1.TLSPrivateKeyKey))
		return &pair, err
	}
	if _, err := mounted(nil); !errors.Is(err, fs.ErrNotExist) {
		return mounted, err
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey(names.Operator+"."+p.namespace+".svc", nil, []string{"localhost"})
	if err != nil {
		return nil, err
	}
	own, err := tls.X509KeyPair(certificate, key)
	return func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return &own, nil }, err
}

func newHandler(kube kubernetes.Interface) http.Handler {
	mux := http.NewServeMux()
	for _, path := range []string{"/healthz", "/readyz", "/livez"} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "ok") })
	}
	mux.HandleFunc("GET "+metricsPath, func(w http.ResponseWriter, request *http.Request) {
		if status := review(request, kube); status != http.StatusOK {
			http.Error(w, http.StatusText(status), status)
			return
		}
		legacyregistry.Handler().ServeHTTP(w, request)
	})
	return mux
}

// review asks the API server whether a request's token may get the metrics, and returns the status to answer with.
// The client's own rate limit bounds what strangers can cause.
func review(request *http.Request, kube kubernetes.Interface) int {
	token, hasToken := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer ")
	if !hasToken || token == "" {
		return http.StatusForbidden
	}
	ctx, cancel := context.WithTimeout(request.Context(), reviewTimeout)
	defer cancel()
	who, err := kube.AuthenticationV1().TokenReviews().Create(ctx,
		&authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}, metav1.CreateOptions{})
	if err != nil {
		return http.StatusServiceUnavailable
	}
	if !who.Status.Authenticated {
		return http.StatusUnauthorized
	}
	user := who.Status.User
	access := authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: map[string]authorizationv1.ExtraValue{},
		NonResourceAttributes: &authorizationv1.NonResourceAttributes{Path: metricsPath, Verb: "get"},
	}
	for key, values := range user.Extra {
		access.Extra[key] = authorizationv1.ExtraValue(values)
	}
	verdict, err := kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{Spec: access}, metav1.CreateOptions{})
	switch {
	case err != nil:
		return http.StatusServiceUnavailable
	case !verdict.Status.Allowed:
		return http.StatusForbidden
	}
	return http.StatusOK
}

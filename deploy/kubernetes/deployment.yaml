# Needs a secret:
#   kubectl create secret generic cardroom --from-literal=DATABASE_URL=postgres://… --from-literal=CARDROOM_ADMIN_KEY=…
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardroom
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: cardroom}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cardroom}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9090"}
    spec:
      automountServiceAccountToken: false
      # The service's name would otherwise give every pod variables that begin with CARDROOM_.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: cardroom}
      containers:
        - name: cardroom
          # Build it from deploy/Dockerfile, and name your own registry.
          image: registry.example/cardroom:0.2.0
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          envFrom:
            - secretRef: {name: cardroom}
          env:
            - {name: CARDROOM_PUBLIC_URL, value: "https://cards.example"}
            # The network of the pods of the cluster's own proxy.
            - {name: CARDROOM_TRUSTED_PROXIES, value: 10.0.0.0/8}
            - {name: CARDROOM_METRICS_LISTEN, value: "0.0.0.0:9090"}
            - {name: CARDROOM_LOG_FORMAT, value: json}
          # It answers only after migrating, which may take this long.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 300
          # A restart does not mend a database that is away, so liveness does not ask it.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          # Time for the proxy to stop sending requests. Needs Kubernetes 1.30.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}

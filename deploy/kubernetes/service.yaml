apiVersion: v1
kind: Service
metadata:
  name: cardroom
spec:
  selector: {app.kubernetes.io/name: cardroom}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cardroom
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: cardroom}
---
# The controller must not buffer event streams, and must take bodies of 10 MiB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cardroom
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-body-size: 11m
spec:
  tls:
    - {hosts: [cards.example], secretName: cardroom-tls}
  rules:
    - host: cards.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: cardroom
                port: {name: http}

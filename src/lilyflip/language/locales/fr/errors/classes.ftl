### Why a request from the teacher's page is refused.

most-work = { $most } travaux sont en cours, ce qui est la limite : retirez-en un d'abord

no-work = ce travail a été retiré

no-address = { $text } n'est pas l'adresse d'un site

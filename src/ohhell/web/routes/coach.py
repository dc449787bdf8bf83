"""The coach: hints, reviews and the guided hand."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["coach"])
